import { create } from 'zustand';

/** Whether the gamepad was used last, so that its buttons are the ones to show. */
export const useDevice = create(() => ({ isPad: false }));
