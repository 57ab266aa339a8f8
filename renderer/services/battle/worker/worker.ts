import '../../no-eval';
import { expose } from 'comlink';
import { Simulation } from './simulation';

expose(Simulation);
