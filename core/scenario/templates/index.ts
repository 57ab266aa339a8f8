import { ambush } from './ambush';
import { bounty } from './bounty';
import { capture } from './capture';
import { defend } from './defend';
import { escort } from './escort';
import { waves } from './waves';

export const LOGIC_TEMPLATES = [waves, ambush, escort, defend, capture, bounty];
