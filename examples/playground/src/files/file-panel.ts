import { FormatError } from 'wayvox/formats';
import { Board } from '../board/board';
import { choiceOf, element } from '../page/controls';
import { showError } from '../page/readout';
import { watchFiles } from './file-drop';
import { MapSource, NO_CHOICE, type TileChoice } from './map-source';
import { pickMap } from './pick-map';

/** Opens files, and has the box in which the user lists what blocks. Whatever fails leaves the map as it was. */
export class FilePanel {
  private board: Board | undefined;
  /** A file that opens once the user has said what blocks. Until then the box is about this one. */
  private doubtful: MapSource | undefined;

  /**
   * @param onBoard is given the board of a new file, or of the present one under another choice
   * @param reveal goes to a tab that can show such a file, and has the box
   */
  constructor(
    private readonly onBoard: (board: Board) => void,
    private readonly reveal: (source: MapSource) => void,
  ) {
    watchFiles((files) => this.open(files).catch((error: Error) => showError(error.message)));
    element('file-choice').addEventListener('change', () => this.choose());
    element('file-cancel').addEventListener('click', () => {
      showError();
      this.show(this.board);
    });
  }

  /** Shows the file behind a board, if there is one. */
  show(board: Board | undefined): void {
    this.board = board;
    this.doubtful = undefined;
    element('file-choice').hidden = true;
    if (board && 'source' in board.origin) this.fill(board.origin.source, board.origin.choice);
  }

  private async open(files: File[]): Promise<void> {
    const file = await pickMap(files);
    const source = new MapSource(file.name, await file.arrayBuffer());
    this.reveal(source);
    try {
      this.onBoard(boardOf(source, NO_CHOICE));
    } catch (error) {
      if (!(error instanceof FormatError) || error.settledBy.length === 0) throw error;
      this.doubtful = source;
      this.fill(source, { option: source.layers.length > 1 ? 'layers' : 'passable', names: [] });
      element('file-list').focus();
      showError(explain(error));
    }
  }

  private choose(): void {
    const option = choiceOf<TileChoice['option']>('file-option');
    // A layer's name may have blanks in it.
    const parts = element('file-list').value.split(option === 'layers' ? ',' : /[\s,]/);
    const choice = { option, names: parts.map((name) => name.trim()).filter(Boolean) };
    const { board, doubtful } = this;
    try {
      if (doubtful) this.onBoard(boardOf(doubtful, choice));
      else if (board && 'source' in board.origin) this.onBoard(boardOf(board.origin.source, choice, board));
    } catch (error) {
      element('file-list').ariaInvalid = 'true';
      showError(explain(error as Error));
    }
  }

  private fill({ name, tiles, layers }: MapSource, { option, names }: TileChoice): void {
    element('file-choice').hidden = false;
    element('file-name').textContent = name;
    element('file-cancel').hidden = !this.doubtful;
    element('file-option').value = option;
    element('file-layers-option').disabled = layers.length === 0;
    element('file-list').value = names.join(', ');
    element('file-list').ariaInvalid = 'false';
    element('file-tiles').textContent = `Tiles: ${tiles.join(', ')}`;
    element('file-layers').textContent = layers.length > 0 ? `Layers: ${layers.join(', ')}` : '';
  }
}

function boardOf(source: MapSource, choice: TileChoice, earlier?: Board): Board {
  const { name, tiling } = earlier?.outline ?? source;
  return new Board(source.read(choice), { name, tiling }, { source, choice }, earlier);
}

/** The library's advice names options of its own, where this page has a box. */
function explain(error: Error): string {
  if (!(error instanceof FormatError) || error.settledBy.length === 0) return error.message;
  return `${error.file}: ${error.reason}. List what is open or solid in the box under "Open a file".`;
}
