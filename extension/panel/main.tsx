import { mount } from '../../src/ui/mount';
import { openSettings } from '../platform/settings';

mount(<h1>Strafe Coach</h1>, await openSettings());
