import { entriesIn } from '../../../../core/content/catalog';
import { useApp } from '../../../services/app-store';
import { useEditor } from '../store';

/** Shows the scenario with the mods as they were last read. The armed type stays armed, even through a half-typed file. */
export function followLibrary(): void {
  useApp.subscribe(({ library }, before) => {
    if (library === before.library) return;
    const { catalog, home } = library;
    const { setting, armed } = useEditor.getState();
    if (setting.catalog === catalog && setting.home === home) return;
    const successor =
      armed && (entriesIn(catalog, armed.space).get(armed.key) ?? { ...armed, value: undefined });
    useEditor.setState({ setting: { catalog, home }, armed: successor });
  });
}
