import { byId, element } from '../common/dom';
import { createControl } from './controls';
import { type Design, OWN_THEME } from './design';
import { type OwnFiles, readOwnFiles } from './own-files';
import { OwnTheme } from './own-theme';

/** Takes the designer's files, lists what became of each, and turns the design towards what is new. */
export class FilePanel {
  files: OwnFiles = { prefabs: [], images: {}, notes: [] };
  theme?: OwnTheme;
  private dropped: File[] = [];
  private walls?: string | (string | number)[];

  constructor(private readonly change: (edit: (design: Design) => Partial<Design>) => void) {
    const picker = byId<HTMLInputElement>('files');
    picker.onchange = () => {
      this.add(picker.files);
      // So that choosing the same file again, after an edit, counts as a change.
      picker.value = '';
    };
    window.ondragover = (event) => event.preventDefault();
    window.ondrop = (event) => {
      event.preventDefault();
      this.add(event.dataTransfer?.files);
    };
    byId('forget-files').onclick = () => this.read([]);
    const about = 'For Tiled maps that do not say what blocks: a layer’s name, or a list of names and tile indexes.';
    const walls = createControl('walls', { type: 'custom', about }, (value) => {
      this.walls = value as typeof this.walls;
      void this.read(this.dropped);
    });
    byId('walls-option').append(walls.row);
  }

  private add(list?: FileList | null): void {
    const more = Array.from(list ?? []);
    const kept = this.dropped.filter(({ name }) => !more.some((file) => file.name === name));
    if (more.length > 0) void this.read([...kept, ...more]);
  }

  private async read(dropped: File[]): Promise<void> {
    this.dropped = dropped;
    const files = await readOwnFiles(dropped, this.walls);
    if (dropped !== this.dropped) return;
    const { tileset, prefabs, notes } = files;
    const before = this.files;
    this.files = files;
    const hasNewRooms = prefabs.length > before.prefabs.length;
    const isNewTileset =
      tileset?.file !== before.tileset?.file || tileset?.picture.file !== before.tileset?.picture.file;
    if (isNewTileset) this.theme = tileset && new OwnTheme(tileset, () => this.change(() => ({ theme: OWN_THEME })));

    byId('file-list').replaceChildren(
      ...notes.map(({ text, isFault }) => element('li', { className: isFault ? 'faulty' : '' }, text)),
    );
    byId('tileset-options').replaceChildren();
    this.theme?.showControls();
    byId('walls-option').hidden = !dropped.some(({ name }) => /\.(tm[xj]|json)$/i.test(name));
    byId('forget-files').hidden = dropped.length === 0;

    this.change(({ generator, theme }) => ({
      ...(hasNewRooms && generator !== 'prefab' && { generator: 'prefab', options: new Map() }),
      ...(isNewTileset && tileset && !hasNewRooms && { theme: OWN_THEME }),
      ...(!tileset && theme === OWN_THEME && { theme: '' }),
    }));
  }
}
