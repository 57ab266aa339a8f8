import { ask } from './dialog';
import { Modal } from './modal';

/** Asks a question whose answers are buttons. The first is the one that Enter gives. */
export function choose<Answer extends string>(
  title: string,
  text: string,
  labels: Record<Answer, string>,
): Promise<Answer | undefined> {
  return ask<Answer>((answer) => (
    <Modal title={title} onCancel={() => answer()}>
      <p>{text}</p>
      <footer>
        {(Object.keys(labels) as Answer[]).map((value, index) => (
          <button key={value} className={index === 0 ? 'primary' : ''} onClick={() => answer(value)}>
            {labels[value]}
          </button>
        ))}
        <button onClick={() => answer()}>Cancel</button>
      </footer>
    </Modal>
  ));
}
