export { Door } from '../../ui/door';
