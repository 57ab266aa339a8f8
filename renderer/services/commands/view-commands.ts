import { Scan, ZoomIn, ZoomOut } from 'lucide-react';
import { battleCamera, setFollowing } from '../../features/battle/store';
import { zoomAt } from '../../canvas/camera';
import { editorCamera, showEverything } from '../../features/editor/store';
import { anywhere, isOn } from './command';

const ZOOM_STEP = 1.4;

const hasTable = (): boolean => isOn('editor') || isOn('battle');

function zoom(factor: number): void {
  if (isOn('battle')) setFollowing(false);
  zoomAt(isOn('battle') ? battleCamera : editorCamera, factor);
}

export const VIEW_COMMANDS = anywhere([
  {
    id: 'zoom-in',
    label: 'Zoom in',
    icon: ZoomIn,
    menu: 'View',
    keys: ['+', '='],
    repeats: true,
    enabled: hasTable,
    run: () => zoom(ZOOM_STEP),
  },
  {
    id: 'zoom-out',
    label: 'Zoom out',
    icon: ZoomOut,
    menu: 'View',
    keys: ['-'],
    repeats: true,
    enabled: hasTable,
    run: () => zoom(1 / ZOOM_STEP),
  },
  {
    id: 'zoom-to-fit',
    label: 'Show everything',
    icon: Scan,
    menu: 'View',
    keys: ['F'],
    enabled: hasTable,
    run: () => (isOn('battle') ? setFollowing(true) : showEverything()),
  },
]);
