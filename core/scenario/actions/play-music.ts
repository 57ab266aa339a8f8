import { element, reference } from '../../content/fields/declare';
import { defineAction } from './kind';

export const playMusic = defineAction({
  schema: element('play-music', 'Changes the music.', {
    music: reference('music').optional().describe('The tune. Without it, the music stops.'),
  }),
  run: ({ music }, stage) => stage.playMusic(music),
  sentence: ({ music }, names) => (music === undefined ? 'stop the music' : `play ${names('music', music)}`),
});
