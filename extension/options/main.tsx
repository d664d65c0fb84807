import { mount } from '../../src/ui/mount';
import { openSettings } from '../platform/settings';

mount(<h1>Settings · Strafe Coach</h1>, await openSettings());
