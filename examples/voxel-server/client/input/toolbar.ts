import { TOOLS, type Tool } from '../../shared/protocol';

/** A button and a key for each tool, and for showing the paths. */
export class Toolbar {
  tool: Tool = 'torch';
  readonly #buttons = TOOLS.map((tool, index) => makeButton(`Digit${index + 1}`, tool, () => this.#choose(tool)));

  constructor(parent: HTMLElement, paths: { visible: boolean }) {
    const toggle = makeButton('KeyP', 'paths', () => (toggle.ariaPressed = String((paths.visible = !paths.visible))));
    toggle.id = 'paths';
    toggle.ariaPressed = String(paths.visible);
    parent.append(...this.#buttons, toggle);
    this.#choose(this.tool);
  }

  #choose(tool: Tool): void {
    this.tool = tool;
    this.#buttons.forEach((button, index) => (button.ariaPressed = String(TOOLS[index] === tool)));
  }
}

/** @param code of its key, which ends in the key's character */
function makeButton(code: string, label: string, act: () => void): HTMLButtonElement {
  const button = document.createElement('button');
  button.innerHTML = `<kbd>${code.at(-1)}</kbd> ${label}`;
  button.addEventListener('click', act);
  addEventListener('keydown', (event) => event.code === code && !event.repeat && act());
  return button;
}
