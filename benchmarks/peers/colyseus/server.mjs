// Colyseus with one kind of room for each scene. Scene, Kind and Control in dev.tickwire.bench.common say what it must do.
import { createInterface } from "node:readline";
import { Room, Server } from "@colyseus/core";
import { Encoder, StateView, schema } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";

const ROOM_SIZE = 10;
const TICK_MS = 66;
const WINDOW_MS = 50;
const [ECHO, STATE, INPUT, FRAME] = [1, 2, 3, 4];

/** Rooms that have not been started yet. */
const waiting = [];
let started = 0;

class Echo extends Room {
  patchRate = null;

  onCreate() {
    this.onMessageBytes(ECHO, (client, body) => client.sendBytes(ECHO, body));
  }
}

class Seated extends Room {
  maxClients = ROOM_SIZE;
  patchRate = null;

  onJoin(client) {
    client.userData = this.clients.indexOf(client);
  }
}

class Relay extends Seated {
  onCreate() {
    this.onMessageBytes(STATE, (client, body) => this.broadcastBytes(STATE, body, { except: client }));
  }
}

const Player = schema({ time: "float64", serial: "float64", x: "float64", y: "float64", z: "float64" });
const World = schema({ players: [Player] });

class Windowed extends Seated {
  patchRate = WINDOW_MS;

  onCreate() {
    const players = Array.from({ length: ROOM_SIZE }, () => new Player());
    this.state = new World();
    this.state.players.push(...players);
    this.onMessageBytes(STATE, (client, body) => {
      const player = players[client.userData];
      player.time = body.readDoubleLE(0);
      player.serial = body.readDoubleLE(8);
      player.x = body.readDoubleLE(16);
      player.y = body.readDoubleLE(24);
      player.z = body.readDoubleLE(32);
    });
  }
}

class Lockstep extends Seated {
  number = 1;
  frame = [1];

  onCreate() {
    this.onMessageBytes(INPUT, (client, body) => this.frame.push(client.userData * 8, 4, body[0], body[1], body[2], body[3]));
    waiting.push(this);
  }

  begin(due) {
    every(TICK_MS, due, () => this.closeFrame());
  }

  closeFrame() {
    this.broadcastBytes(FRAME, Buffer.from(this.frame));
    this.frame = [];
    let rest = ++this.number;
    for (; rest >= 0x80; rest >>>= 7) this.frame.push((rest & 0x7f) | 0x80);
    this.frame.push(rest);
  }
}

const Walker = schema({ x: "float32", y: "float32" });
const Square = schema({ walkers: { map: Walker, view: true } });
const [SPACING, STRIDE, RANGE, MARGIN] = [100, 5, 415, 40];

/** The same world as CrowdRoom's. Colyseus leaves it to the game to fill each view, which a grid does here. */
class Crowd extends Room {
  patchRate = null;
  players = [];
  visits = 0;

  onCreate() {
    Encoder.BUFFER_SIZE = 64 * 1024;
    this.state = new Square();
    this.onMessageBytes(STATE, (client, body) => (client.userData.heading = (body[0] * Math.PI) / 128));
    waiting.push(this);
  }

  onJoin(client) {
    client.view = new StateView();
    client.userData = { view: client.view, walker: new Walker(), x: 0.5, y: 0.5, heading: 1, seen: [], visit: 0 };
    this.players.push(client.userData);
  }

  begin(due) {
    this.side = SPACING * Math.sqrt(this.players.length);
    this.columns = Math.ceil(this.side / RANGE) + 2;
    this.cells = Array.from({ length: this.columns ** 2 }, () => []);
    this.players.forEach((player, index) => {
      player.x = this.side * Math.random();
      player.y = this.side * Math.random();
      this.state.walkers.set(String(index), player.walker);
    });
    every(WINDOW_MS, due, () => this.tick());
  }

  tick() {
    for (const cell of this.cells) cell.length = 0;
    for (const player of this.players) {
      player.walker.x = player.x = (player.x + STRIDE * Math.cos(player.heading) + this.side) % this.side;
      player.walker.y = player.y = (player.y + STRIDE * Math.sin(player.heading) + this.side) % this.side;
      this.cells[this.cellOf(player)].push(player);
    }
    for (const player of this.players) this.look(player);
    this.broadcastPatch();
  }

  cellOf({ x, y }) {
    return (Math.floor(y / RANGE) + 1) * this.columns + Math.floor(x / RANGE) + 1;
  }

  look(player) {
    const { seen, view } = player;
    const visit = ++this.visits;
    let kept = 0;
    for (const other of seen) {
      if (isWithin(player, other, RANGE + MARGIN)) {
        other.visit = visit;
        seen[kept++] = other;
      } else {
        view.remove(other.walker);
      }
    }
    seen.length = kept;
    const home = this.cellOf(player);
    for (let row = home - this.columns; row <= home + this.columns; row += this.columns) {
      for (let cell = row - 1; cell <= row + 1; cell++) {
        for (const other of this.cells[cell]) {
          if (other.visit !== visit && isWithin(player, other, RANGE)) {
            seen.push(other);
            view.add(other.walker);
          }
        }
      }
    }
  }
}

function isWithin(a, b, distance) {
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y) <= distance * distance;
}

// setSimulationInterval drifts, which would count as lateness.
function every(period, due, task) {
  setTimeout(() => {
    task();
    every(period, due + period, task);
  }, Math.max(1, Math.ceil(due - performance.now())));
}

const rooms = { CROWD: Crowd, LOCKSTEP: Lockstep, RELAY: Relay, WINDOWED: Windowed, PIPELINED: Echo, ECHO: Echo, QUIET: Echo, IDLE: Echo };

const commands = {
  start() {
    for (const room of waiting.splice(0)) room.begin(performance.now() + ((started++ * 0.6180339887) % 1) * TICK_MS);
    return "started";
  },
  memory() {
    globalThis.gc();
    const { heapUsed, external } = process.memoryUsage();
    return heapUsed + external;
  },
};

const transport = new WebSocketTransport();
const server = new Server({ transport, greet: false });
server.define("bench", rooms[process.argv[2]]);
await server.listen(0, "127.0.0.1");
console.log(`= ${transport.server.address().port}`);
for await (const command of createInterface({ input: process.stdin })) console.log(`= ${commands[command]()}`);
process.exit(0);
