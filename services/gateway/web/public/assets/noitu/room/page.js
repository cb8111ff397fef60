export { render } from '../page.js';
