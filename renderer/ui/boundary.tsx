import { Component, type ReactNode } from 'react';
import { messageOf } from './notices';

interface BoundaryProps {
  /** Such as `The catalog`. */
  name: string;
  children: ReactNode;
}

/** Keeps an error inside the panel that threw it. The document lives in a store, outside every panel. */
export class Boundary extends Component<BoundaryProps, { failure?: string }> {
  override state: { failure?: string } = {};

  static getDerivedStateFromError(cause: unknown): { failure: string } {
    return { failure: messageOf(cause) };
  }

  override render(): ReactNode {
    const { failure } = this.state;
    if (failure === undefined) return this.props.children;
    return (
      <div className="failure" role="alert">
        <strong>{this.props.name} stopped working</strong>
        <p className="error-text">{failure}</p>
        <p className="faint">Your scenario is safe, and you can still undo and save.</p>
        <button onClick={() => this.setState({ failure: undefined })}>Try again</button>
      </div>
    );
  }
}
