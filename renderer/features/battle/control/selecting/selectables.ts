import { PEOPLE } from '../crew/people';
import { SHIPS, TURRETS } from './selection';

export const SELECTABLES = { ships: SHIPS, turrets: TURRETS, people: PEOPLE };
