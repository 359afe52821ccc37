export const BOOK_STYLE = `
body { margin: 0; background: #f3ead6; color: #1b1c21; font: 1.08rem/1.55 Georgia, serif; overflow-wrap: anywhere }
main { max-width: 36rem; margin: 0 auto; padding: 0 1.1rem 4rem }
h1, h2, h3, small, li, details, nav span { font-family: 'Roboto Condensed', 'Arial Narrow', system-ui, sans-serif }
header { box-sizing: border-box; min-height: 100vh; display: grid; align-content: center; padding: 2.5rem 1.4rem; text-align: center;
  background: #16171c; color: #f3ead6; border: .7rem solid; print-color-adjust: exact;
  border-image: repeating-linear-gradient(135deg, #a3242a 0 1rem, #f3ead6 0 1.6rem, #1f7fc4 0 2.6rem, #f3ead6 0 3.2rem) 11 round }
header h1 { margin: .5rem 0; font-size: 2.9rem; line-height: 1.05 } header h2 { margin: 0 0 .5rem; color: #f6b93b }
header p { max-width: 28rem; margin: .2rem auto } header small { color: #b3ad9d }
header ul { display: flex; flex-wrap: wrap; justify-content: center; gap: .9rem .5rem; margin: 2rem -.5rem; padding: 0; list-style: none }
header li { width: 4.5rem; font-size: .9rem; font-weight: bold; line-height: 1.2 } header .face { width: 4.2rem; height: 4.2rem; margin: 0 auto .3rem; border-color: #fff }
.briefing { font-style: italic } header li span { display: block; font-size: .75rem; font-weight: normal; color: #b3ad9d }
.face { display: block; flex: none; width: 3.2rem; height: 3.2rem; border: 2px solid #1b1c21; border-radius: 50%; background: #8fb4c9 center / cover; print-color-adjust: exact }
.dead, .turned, .at-rest { filter: grayscale(1); opacity: .75 }
small { display: block; font-size: .8rem; letter-spacing: .1em; text-transform: uppercase; color: #a3242a }
section, nav { margin-top: 3.5rem; break-before: page }
main h2 { margin: 0 0 1rem; padding-bottom: .4rem; border-bottom: 3px solid; font-size: 1.9rem; line-height: 1.2 }
h3 { margin: 2rem 0 .5rem; color: #a3242a; font-size: .95rem; letter-spacing: .1em; text-transform: uppercase }
h4 { margin: 1.8rem 0 .4rem; font-size: 1.25rem; font-style: italic; text-align: center }
nav a { display: flex; padding: .45rem 0; border-bottom: 1px solid #d3c6a8; color: inherit; text-decoration: none }
nav span { flex: none; width: 2.2rem; color: #a3242a; font-weight: bold }
img { display: block; width: 100%; margin: 1rem 0; border-radius: .4rem; break-inside: avoid }
p { margin: .7rem 0 } p b:has(> bdi) { font-weight: inherit } .spoken p > b:first-child { font-weight: bold }
details p { margin: .2rem 0 } summary { padding: .4rem 0; cursor: pointer }
details { margin: 1.2rem 0; padding-left: .7rem; border-left: 3px solid #d3c6a8; color: #5b5547; font-size: .9rem }
.spoken { display: flex; gap: .8rem; margin: .9rem 0; break-inside: avoid } .spoken p { margin: 0; align-self: center }
`;
