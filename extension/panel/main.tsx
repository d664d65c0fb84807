import { mount } from '../../src/ui/mount';
import { Panel } from '../../src/ui/panel/panel';
import { connectServices } from '../progress/services';

const services = await connectServices();
mount(<Panel services={services} />, services.settings);
