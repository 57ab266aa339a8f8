import { setPictureStamps } from '../../canvas/pictures';
import { useApp } from '../app-store';

/** Tells the canvas which pictures the loaded mods have, whenever that changes. */
export function followPictures(): void {
  useApp.subscribe(({ library }) => setPictureStamps(library.images));
}
