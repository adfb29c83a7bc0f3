student: [index.html, style.css, game.js]
