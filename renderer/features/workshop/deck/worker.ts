import '../../../services/no-eval';
import { expose } from 'comlink';
import { tryDeck } from '../../../../core/figures/deck-trial';

expose(tryDeck);
