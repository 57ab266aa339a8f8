import { Flag, ScrollText, Zap } from 'lucide-react';

export const LOGIC_ICONS = { trigger: Zap, objective: Flag, mission: ScrollText };
