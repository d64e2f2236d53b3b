// Colyseus with one kind of room for each scene. Scene, Kind and Control in dev.tickwire.bench.common say what it must do.
import { createInterface } from "node:readline";
import { Room, Server } from "@colyseus/core";
import { schema } from "@colyseus/schema";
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

  // setSimulationInterval drifts, which would count as lateness.
  tickAt(due) {
    setTimeout(() => {
      this.closeFrame();
      this.tickAt(due + TICK_MS);
    }, Math.max(1, Math.ceil(due - performance.now())));
  }

  closeFrame() {
    this.broadcastBytes(FRAME, Buffer.from(this.frame));
    this.frame = [];
    let rest = ++this.number;
    for (; rest >= 0x80; rest >>>= 7) this.frame.push((rest & 0x7f) | 0x80);
    this.frame.push(rest);
  }
}

const rooms = { LOCKSTEP: Lockstep, RELAY: Relay, WINDOWED: Windowed, PIPELINED: Echo, ECHO: Echo, QUIET: Echo, IDLE: Echo };

const commands = {
  start() {
    for (const room of waiting.splice(0)) room.tickAt(performance.now() + ((started++ * 0.6180339887) % 1) * TICK_MS);
    return "started";
  },
  // V8 does not say how long it has spent compiling.
  compiled: () => 0,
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
