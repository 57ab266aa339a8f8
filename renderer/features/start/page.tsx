export { ScreenPage as Page } from '../../services/page';
