import { Scan, ZoomIn, ZoomOut } from 'lucide-react';
import { shownScreen } from '../screens';
import { anywhere } from './command';

const ZOOM_STEP = 1.4;

const hasTable = (): boolean => shownScreen()?.zoom !== undefined;

export const VIEW_COMMANDS = anywhere([
  {
    id: 'zoom-in',
    label: 'Zoom in',
    icon: ZoomIn,
    menu: 'View',
    keys: ['+', '='],
    repeats: true,
    enabled: hasTable,
    run: () => shownScreen()?.zoom?.by(ZOOM_STEP),
  },
  {
    id: 'zoom-out',
    label: 'Zoom out',
    icon: ZoomOut,
    menu: 'View',
    keys: ['-'],
    repeats: true,
    enabled: hasTable,
    run: () => shownScreen()?.zoom?.by(1 / ZOOM_STEP),
  },
  {
    id: 'zoom-to-fit',
    label: 'Show everything',
    icon: Scan,
    menu: 'View',
    keys: ['F'],
    enabled: hasTable,
    run: () => shownScreen()?.zoom?.toFit(),
  },
]);
