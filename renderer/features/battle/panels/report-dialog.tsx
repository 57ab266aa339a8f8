import { Download } from 'lucide-react';
import { Tabs } from 'radix-ui';
import type { ReactNode } from 'react';
import { slug } from '../../../../core/content/fields/values';
import type { Block, Report } from '../../../../core/report/document';
import type { ReportForm } from '../../../../core/report/output/forms';
import { blocksHtml } from '../../../../core/report/output/html';
import { reportStyle } from '../../../../core/report/output/html-style';
import { attempt } from '../../../ui/notices';
import { busyUntil } from '../../../ui/busy';
import { download } from '../../../services/files/download';
import { Modal } from '../../../ui/modal';
import { requireBattle } from '../../../services/battle/shown';

async function save(title: string, form: ReportForm): Promise<void> {
  await download(
    `${slug(title) || 'battle'}-report.${form}`,
    await busyUntil('Writing the report', requireBattle().simulation.reportFile(form)),
  );
}

/** The same HTML as in the saved page, where all text is escaped. */
function Chapter({ blocks }: { blocks: Block[] }): ReactNode {
  return <div className="report" dangerouslySetInnerHTML={{ __html: blocksHtml(blocks) }} />;
}

export function ReportDialog({ report, onClose }: { report: Report; onClose: () => void }): ReactNode {
  const { title, headline, colors, chapters } = report;
  return (
    <Modal title={`${title} · ${headline}`} className="report-dialog" onCancel={onClose}>
      <style>{reportStyle(colors)}</style>
      <Tabs.Root defaultValue="0" className="chapters grow">
        <Tabs.List aria-label="Chapters">
          {chapters.map((chapter, number) => (
            <Tabs.Trigger key={number} value={`${number}`} className="quiet">
              {chapter.title}
            </Tabs.Trigger>
          ))}
        </Tabs.List>
        {chapters.map(({ blocks }, number) => (
          <Tabs.Content key={number} value={`${number}`} className="scroll">
            <Chapter blocks={blocks} />
          </Tabs.Content>
        ))}
      </Tabs.Root>
      <footer>
        <button onClick={() => attempt(() => save(title, 'html'))}>
          <Download /> Save as HTML
        </button>
        <button onClick={() => attempt(() => save(title, 'md'))}>
          <Download /> Save as Markdown
        </button>
        <button className="primary end" onClick={onClose}>
          Close
        </button>
      </footer>
    </Modal>
  );
}
