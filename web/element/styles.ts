import chips from '../views/panels/chips.css';
import transport from '../views/transport.css';
import frame from './player.css';
import quiz from './quiz.css';
import side from './side.css';
import stage from './stage.css';

/** The style sheets of the player's own parts, as one text. */
export const layout: string = [frame, stage, transport, side, chips, quiz].join('');
