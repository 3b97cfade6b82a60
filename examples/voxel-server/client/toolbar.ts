import { TOOLS, type Tool } from '../shared/protocol';

/** A button for each tool. */
export class Toolbar {
  tool: Tool = 'torch';
  readonly #buttons = TOOLS.map((tool, index) => {
    const button = document.createElement('button');
    button.innerHTML = `<kbd>${index + 1}</kbd> ${tool}`;
    button.addEventListener('click', () => this.choose(tool));
    return button;
  });

  constructor(parent: HTMLElement) {
    parent.append(...this.#buttons);
    this.choose(this.tool);
  }

  choose(tool: Tool): void {
    this.tool = tool;
    this.#buttons.forEach((button, index) => (button.ariaPressed = String(TOOLS[index] === tool)));
  }
}
