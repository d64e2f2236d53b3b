// Players choose their names, so everything from the server goes in as textContent.
const $ = (selector, within = document) => within.querySelector(selector);

const count = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 }).format;
const exact = new Intl.NumberFormat('en').format;
const millis = value => `${count(value)} ms`;
function bytes(value) {
  const power = Math.min(4, Math.floor(Math.log10(Math.max(1, value)) / 3));
  return `${count(value / 1000 ** power)} ${['B', 'kB', 'MB', 'GB', 'TB'][power]}`;
}
const duration = seconds =>
  seconds < 120 ? `${Math.round(seconds)} s`
    : seconds < 7200 ? `${Math.round(seconds / 60)} min` : `${Math.round(seconds / 3600)} h`;

const level = field => sample => sample[field];
const rate = field => (sample, before) => before ? (sample[field] - before[field]) / (sample.seconds - before.seconds) : 0;

const charts = [
  ['Connections', exact, { open: level('connections') }],
  ['Rooms', exact, { open: level('rooms'), playing: level('matches') }],
  ['Frame lateness', millis, { median: level('lateMedianMs'), p99: level('lateP99Ms') }],
  ['Messages a second', count, { out: rate('messagesOut'), in: rate('messagesIn') }],
  ['Bytes a second', bytes, { out: rate('bytesOut'), in: rate('bytesIn') }],
  ['Memory', bytes, { heap: level('heapBytes'), buffers: level('bufferedBytes') }],
].map(([title, format, series]) => {
  const card = $('#chart').content.firstElementChild.cloneNode(true);
  $('h2', card).textContent = title;
  $('#charts').append(card);
  return { card, format, series };
});

function element(tag, text, className = '') {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

function roundUp(value) {
  const unit = 10 ** Math.floor(Math.log10(value));
  return unit * [1, 2, 3, 4, 5, 6, 8, 10].find(step => step * unit >= value);
}

function draw({ card, format, series }, history) {
  const now = history.at(-1).seconds;
  const span = Math.max(10, now - history[1 % history.length].seconds);
  const lines = Object.entries(series).map(([name, valueOf], index) => ({
    name,
    colour: ['first', 'second'][index],
    // The oldest sample serves only as the start of the next one's rate.
    points: history
      .map((sample, i) => [100 - 100 * (now - sample.seconds) / span, valueOf(sample, history[i - 1])])
      .slice(history.length > 1 ? 1 : 0),
  }));
  const top = roundUp(Math.max(1, ...lines.flatMap(line => line.points.map(([, value]) => value))));
  $('.top', card).textContent = format(top);
  $('.span', card).textContent = `${duration(span)} ago`;
  $('.figures', card).replaceChildren(...lines.map(({ name, colour, points }) => {
    const path = points.map(([x, value]) => `${x},${100 - 100 * value / top}`).join(' ');
    $(`g.${colour} polyline`, card).setAttribute('points', path);
    $(`g.${colour} polygon`, card).setAttribute('points', `${points[0][0]},100 ${path} 100,100`);
    const figure = element('span', '', colour);
    figure.append(element('b', format(points.at(-1)[1])), element('small', name));
    return figure;
  }));
}

const number = text => element('td', text, 'number');
const wide = text => Object.assign(element('td', text, 'wide'), { title: text });

function fill(body, items, none, cellsOf) {
  const rows = items.length ? items.map(cellsOf) : [[Object.assign(element('td', none, 'empty'), { colSpan: 4 })]];
  $(body).replaceChildren(...rows.map(cells => {
    const row = document.createElement('tr');
    row.append(...cells);
    return row;
  }));
}

/** Fills a table with the largest first, and a bar behind each name. */
function rank(body, items, none, sizeOf, cellsOf) {
  const ranked = items.filter(sizeOf).sort((a, b) => sizeOf(b) - sizeOf(a));
  fill(body, ranked, none, item => {
    const name = wide(item.name);
    name.classList.add('bar');
    name.style.setProperty('--share', `${100 * sizeOf(item) / sizeOf(ranked[0])}%`);
    return [name, ...cellsOf(item)];
  });
}

function show(state) {
  const latest = state.history.at(-1);
  $('#about').textContent = [`up ${duration(latest.seconds)}`, ...state.addresses].join(' · ');
  $('#shown').textContent = latest.rooms > state.rooms.length ? `${state.rooms.length} of ${exact(latest.rooms)}` : '';
  $('#resumes').textContent = `${exact(state.resumes)} of ${exact(state.interruptions)} breaks resumed`;
  charts.forEach(chart => draw(chart, state.history));
  rank('#types', state.types, 'No messages yet', type => type.received + type.sent,
    type => [number(count(type.received)), number(count(type.sent)), number(bytes(type.sentBytes))]);
  rank('#closes', Object.entries(state.closes).map(([name, sessions]) => ({ name, sessions })),
    'No session has ended', close => close.sessions, close => [number(exact(close.sessions))]);
  fill('#rooms', state.rooms, 'No rooms are open', room => [
    element('td', `${room.id} ${room.kind}`),
    room.playing ? element('td', 'playing', 'playing') : element('td', 'open'),
    number(`${room.players}/${room.capacity}`),
    wide(room.names.join(', ') + (room.players > room.names.length ? ', …' : '')),
  ]);
}

function setStatus(text) {
  Object.assign($('#status'), { textContent: text, className: text.toLowerCase() });
  $('main').classList.toggle('stale', text === 'Unreachable');
}

async function poll(token) {
  try {
    const headers = token ? { Authorization: `Bearer ${token}` } : {};
    const response = await fetch('state', { headers, signal: AbortSignal.timeout(5000) });
    const locked = response.status === 401;
    $('#login').hidden = !locked;
    $('main').hidden = locked;
    $('#metrics').hidden = locked || Boolean(token);
    if (locked) {
      $('#wrong').textContent = token ? 'That is not the token.' : '';
      $('#token').select();
      return setStatus('Locked');
    }
    const state = await response.json();
    show(state);
    setStatus(state.draining ? 'Draining' : 'Ready');
  } catch {
    setStatus('Unreachable');
  }
  setTimeout(poll, 1000, token);
}

$('#login').addEventListener('submit', event => {
  event.preventDefault();
  $('#login').hidden = true;
  poll($('#token').value);
});
poll();
