import { writeFileSync } from 'node:fs';
import { generatedFiles } from './generated-files';

for (const [file, text] of Object.entries(generatedFiles()))
  writeFileSync(new URL(`../${file}`, import.meta.url), text);
