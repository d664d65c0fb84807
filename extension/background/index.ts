import { listenForLaunches } from './launch';

listenForLaunches();
