import type { ReactNode } from 'react';
import { definitionOf } from '../../../../core/content/catalog';
import { specOf, type AttributeSpec } from '../../../../core/content/fields/spec';
import type { Unit } from '../../../../core/scenario/elements/objects';
import type { Part } from '../../../../core/scenario/view';
import { MusicPreview } from '../../../services/sound/music';
import { optionsFor, setAttribute, sharedText } from '../edits/attribute-edits';
import { AttributeField } from '../../../ui/attribute-field';
import type { Scene } from '../scene';
import { FitField } from './fit-form';

interface FormProps {
  scene: Scene;
  parts: Part[];
  /** What is shown beside a field. */
  asideFor?: (spec: AttributeSpec) => ReactNode;
}

/** A form for parts of one kind, made from that kind's declaration. */
export function Form({ scene, parts, asideFor }: FormProps): ReactNode {
  const { view, colors } = scene;
  const [first] = parts;
  const attributes = [...specOf(first.schema).attributes.values()].filter(
    ({ name }) => name !== 'format' && (name !== 'id' || parts.length === 1),
  );
  return attributes.map((spec) =>
    spec.name === 'fit' ? (
      <FitField key={spec.name} scene={scene} units={parts as Part<Unit>[]} />
    ) : (
      <AttributeField
        key={`${first.element.key} ${parts.length} ${spec.name}`}
        spec={spec}
        text={sharedText(parts, spec)}
        options={optionsFor(view, first, spec)}
        inherited={'id' in first.value ? colors.get(String(first.value.id)) : undefined}
        aside={
          spec.name === 'music' ? (
            <MusicPreview
              key={view.scenario.music}
              music={definitionOf(view.catalog, 'music', view.scenario.music ?? '')}
            />
          ) : (
            asideFor?.(spec)
          )
        }
        onChange={(text) => setAttribute(new Set(parts.map(({ element }) => element.key)), spec, text)}
      />
    ),
  );
}
