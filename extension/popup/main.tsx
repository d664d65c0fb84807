import { mount } from '../../src/ui/mount';
import { Popup } from '../../src/ui/popup/popup';
import { connectServices } from '../progress/services';
import { prepareSidePanel } from './side-panel';

const leave = (): void => window.close();
const [services, openSidePanel] = await Promise.all([connectServices(leave), prepareSidePanel()]);
mount(
  <Popup services={services} openPanel={() => void openSidePanel().then(leave)} />,
  services.settings,
);
