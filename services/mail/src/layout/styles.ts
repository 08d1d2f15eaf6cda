/** The site's tokens, as values: mail programs know no custom properties. */
export const colours = {
  paper: '#f6f0e4',
  'paper-raised': '#fffcf5',
  ink: '#1c1713',
  'ink-soft': '#5f554a',
  line: '#d9cdb7',
  accent: '#b92d14',
  'on-accent': '#fffcf5',
  screen: '#1c1713',
  'on-screen': '#f6f0e4',
  'on-screen-accent': '#ff7a55',
};

// A mail loads no fonts, so the site's typefaces show only where they are installed.
const DISPLAY = 'Gloock,Georgia,serif';
const TEXT = "'Instrument Sans',Helvetica,Arial,sans-serif";
const WRAP = 'overflow-wrap:anywhere;word-break:break-word';
const AS_TYPED = `white-space:pre-wrap;${WRAP}`;

/** Inline, because many mail programs drop style sheets. */
export const styles = {
  page: `margin:0;padding:24px 12px;background:${colours.paper}`,
  sheet: 'max-width:560px;margin:0 auto;table-layout:fixed',
  masthead: `padding:20px 28px;background:${colours.screen};color:${colours['on-screen']};font:26px/1 ${DISPLAY}`,
  slate: `color:${colours['on-screen-accent']};font:italic bold 24px/1 ${TEXT}`,
  content: `padding:32px 28px 16px;background:${colours['paper-raised']};border:1px solid ${colours.line};border-top:0;color:${colours.ink};font:16px/1.55 ${TEXT}`,
  heading: `margin:0 0 16px;font:30px/1.15 ${DISPLAY};${AS_TYPED}`,
  paragraph: `margin:0 0 16px;${AS_TYPED}`,
  quote: `margin:0 0 16px;padding:14px 16px;background:${colours.paper};border-left:3px solid ${colours.accent};${AS_TYPED}`,
  card: `margin:0 0 16px;padding-top:16px;border-top:1px solid ${colours.line};${WRAP}`,
  cardTitle: `color:${colours.accent};font:21px/1.4 ${DISPLAY}`,
  buttonRow: 'margin:24px 0',
  button: `display:inline-block;padding:12px 22px;border-radius:3px;background:${colours.accent};color:${colours['on-accent']};font-weight:bold;text-decoration:none`,
  small: `margin:0 0 16px;color:${colours['ink-soft']};font-size:14px;${WRAP}`,
  link: `color:${colours['ink-soft']}`,
  footer: `padding:16px 28px;color:${colours['ink-soft']};font:13px/1.5 ${TEXT}`,
};
