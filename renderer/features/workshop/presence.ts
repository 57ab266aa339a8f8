import { workshop as service } from '../../services/definitions/workshop';

export const workshop = {
  save: (): Promise<void> => service.get().save(),
  release: (folder: string): Promise<boolean> => service.get().release(folder),
};
