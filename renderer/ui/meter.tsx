import type { ReactNode } from 'react';

interface MeterProps {
  label: string;
  detail: string;
  share: number;
  color: string;
}

export function Meter({ label, detail, share, color }: MeterProps): ReactNode {
  return (
    <div className="meter" role="group" aria-label={label}>
      <span>{label}</span>
      <span className="faint">{detail}</span>
      <div>
        <div style={{ width: `${share * 100}%`, background: color }} />
      </div>
    </div>
  );
}
