-- Every operation of a node, each of them atomic. The arguments are the key prefix, the node, the operation's name and
-- its own; the reply is a list. Times are milliseconds on Redis's clock, so the nodes' clocks need not agree.
--
--   nodes                sorted set   node -> the end of its lease
--   loads                sorted set   node -> load, for those that take rooms
--   addresses            hash         node -> its addresses
--   rooms:NODE           set          its room ids
--   players:NODE         hash         player -> token, for its claims
--   room:ID              hash         entry, node, kind, group, code
--   listed, listed:KIND  sorted set   ids of public rooms
--   joinable:GROUP       sorted set   those with a free place
--   codes                hash         code -> id
--   presence             hash         player -> token, which is NODE/SERIAL
--   searcher:PLAYER      expiring     the id of the player's search, or "taken ID"
--   pool:POOL            sorted set   search -> when it began
--   count, pin:GROUP, ticket:NODE:TICKET, turn:POOL, post:NODE

local prefix, me = ARGV[1], ARGV[2]
local op = {}

local function call(command, key, ...)
  return redis.call(command, prefix .. key, ...)
end

local function now()
  local time = redis.call('TIME')
  return time[1] * 1000 + math.floor(time[2] / 1000)
end

local function one(value)
  return value and {value} or {}
end

-- Rooms

-- Further than all nodes can count between two renewals.
local ID_LEAP = 100000

-- A count below what a node has seen means that Redis has lost data.
local function count_past(seen)
  local count = tonumber(call('GET', 'count') or 0)
  if count < tonumber(seen) then
    count = seen + ID_LEAP
    call('SET', 'count', count)
  end
  return count
end

function op.next_id(seen)
  count_past(seen)
  return {call('INCR', 'count')}
end

function op.put(id, entry, kind, group, code, joinable)
  local owner = call('HGET', 'room:' .. id, 'node')
  group = redis.sha1hex(group)
  if owner == me then
    call('HSET', 'room:' .. id, 'entry', entry)
  elseif owner or not call('ZSCORE', 'nodes', me) then
    return
  else
    call('HSET', 'room:' .. id, 'entry', entry, 'node', me, 'kind', kind, 'group', group, 'code', code)
    call('SADD', 'rooms:' .. me, id)
    if code == '' then
      call('ZADD', 'listed', id, id)
      call('ZADD', 'listed:' .. kind, id, id)
    else
      call('HSET', 'codes', code, id)
    end
  end
  if code == '' and joinable == 'true' then
    call('ZADD', 'joinable:' .. group, id, id)
  elseif code == '' then
    call('ZREM', 'joinable:' .. group, id)
  end
end

local function unlist(id)
  local kind, group, code = unpack(call('HMGET', 'room:' .. id, 'kind', 'group', 'code'))
  call('DEL', 'room:' .. id)
  if code == '' then
    call('ZREM', 'listed', id)
    call('ZREM', 'listed:' .. kind, id)
    call('ZREM', 'joinable:' .. group, id)
  elseif code then
    call('HDEL', 'codes', code)
  end
end

function op.remove(id)
  if call('SREM', 'rooms:' .. me, id) == 1 then
    unlist(id)
  end
end

function op.find(id)
  return one(id and call('HGET', 'room:' .. id, 'entry'))
end

function op.find_code(code)
  return op.find(call('HGET', 'codes', code))
end

function op.find_joinable(group)
  return op.find(call('ZRANGE', 'joinable:' .. redis.sha1hex(group), 0, 0)[1])
end

function op.list(kind, after, limit)
  local entries = {}
  for _, id in ipairs(call('ZRANGEBYSCORE', 'listed' .. kind, '(' .. after, '+inf', 'LIMIT', 0, limit)) do
    entries[#entries + 1] = op.find(id)[1]
  end
  return entries
end

-- Presence

local function tell(token, notice)
  return call('PUBLISH', 'notices:' .. token:match('[^/]*'), notice) > 0
end

local function hold(player, token)
  call('HSET', 'presence', player, token)
  call('HSET', 'players:' .. me, player, token)
end

local function let_go(key, player, token)
  if call('HGET', key, player) == token then
    call('HDEL', key, player)
  end
end

-- Replies with the older claim, if its node was there to be told.
function op.claim(player, token)
  local older = call('HGET', 'presence', player)
  hold(player, token)
  return one(older and tell(older, 'evict ' .. older .. ' ' .. token) and older)
end

function op.evicted(token)
  tell(token, 'evicted ' .. token)
end

function op.release(player, token)
  let_go('presence', player, token)
  let_go('players:' .. me, player, token)
end

-- Takes pairs of player and token, and replies with the tokens that others have replaced.
function op.restore(...)
  local claims, lost = {...}, {}
  for i = 1, #claims, 2 do
    local player, token = claims[i], claims[i + 1]
    if (call('HGET', 'presence', player) or token) == token then
      hold(player, token)
    else
      lost[#lost + 1] = token
    end
  end
  return lost
end

-- Nodes

local function drop(node)
  for _, id in ipairs(call('SMEMBERS', 'rooms:' .. node)) do
    unlist(id)
  end
  local claims = call('HGETALL', 'players:' .. node)
  for i = 1, #claims, 2 do
    let_go('presence', claims[i], claims[i + 1])
  end
  call('UNLINK', 'rooms:' .. node, prefix .. 'players:' .. node)
  call('HDEL', 'addresses', node)
  call('ZREM', 'loads', node)
  call('ZREM', 'nodes', node)
end

function op.leave()
  drop(me)
end

-- Each renewal clears a few lapsed nodes, so that none holds Redis up for long.
local DROPS_PER_RENEWAL = 3

function op.renew(afresh, lease, addresses, load, takes_rooms, seen)
  local time = now()
  local intact = afresh == 'false' and call('ZSCORE', 'nodes', me) ~= false
  if not intact then
    drop(me)
    call('HSET', 'addresses', me, addresses)
  end
  call('ZADD', 'nodes', time + lease, me)
  if takes_rooms == 'true' then
    call('ZADD', 'loads', load, me)
  else
    call('ZREM', 'loads', me)
  end
  for _, node in ipairs(call('ZRANGEBYSCORE', 'nodes', '-inf', time, 'LIMIT', 0, DROPS_PER_RENEWAL)) do
    drop(node)
  end
  return {tostring(intact), count_past(seen)}
end

-- Passes over nodes whose lease ends before `trusted`, since they have missed renewals.
local function least_loaded(trusted)
  for rank = 0, math.huge do
    local node, load = unpack(call('ZRANGE', 'loads', rank, rank, 'WITHSCORES'))
    if not node or call('ZSCORE', 'loads', me) == load then
      return me
    elseif tonumber(call('ZSCORE', 'nodes', node)) > trusted then
      return node
    end
  end
end

function op.place(group, lease_left, pin_time)
  local pin = 'pin:' .. redis.sha1hex(group)
  local pinned = group ~= '' and call('GET', pin)
  if pinned and call('ZSCORE', 'loads', pinned) then
    return {pinned}
  end
  local node = least_loaded(now() + lease_left)
  call('ZADD', 'loads', 'XX', 'INCR', 1, node)
  if group ~= '' then
    call('SET', pin, node, 'PX', pin_time)
  end
  return {node}
end

function op.issue(node, ticket, pass, life)
  call('SET', 'ticket:' .. node .. ':' .. redis.sha1hex(ticket), pass, 'PX', life)
  return one(call('HGET', 'addresses', node))
end

function op.redeem(ticket)
  return one(call('GETDEL', 'ticket:' .. me .. ':' .. redis.sha1hex(ticket)))
end

-- The match queue

local function read_search(text)
  local search = cjson.decode(text)
  search.key, search.text, search.pool = 'searcher:' .. search.player, text, 'pool:' .. search.pool
  return search
end

local function waits(search)
  return call('GET', search.key) == search.id
end

local function queue(search, since, lease)
  call('SET', search.key, search.id, 'PX', lease)
  call('ZADD', search.pool, since, search.text)
  call('PEXPIRE', search.pool, lease)
end

function op.enter(lease, text)
  queue(read_search(text), now(), lease)
end

-- Takes pairs of search and time waited.
function op.renew_searches(lease, ...)
  local searches, replaced, time = {...}, {}, now()
  for i = 1, #searches, 2 do
    local search = read_search(searches[i])
    local current = call('GET', search.key) or search.id
    if current == search.id then
      queue(search, time - searches[i + 1], lease)
    elseif current ~= 'taken ' .. search.id then
      replaced[#replaced + 1] = search.id
    end
  end
  return replaced
end

function op.withdraw(text)
  local search = read_search(text)
  if waits(search) then
    call('DEL', search.key)
  end
  call('ZREM', search.pool, text)
end

-- Replies with pairs of search and time waited.
function op.turn(pool, pause, limit)
  if not call('SET', 'turn:' .. pool, me, 'NX', 'PX', pause) then
    return
  end
  local oldest, waiting, time = call('ZRANGE', 'pool:' .. pool, 0, limit - 1, 'WITHSCORES'), {}, now()
  for i = 1, #oldest, 2 do
    if waits(read_search(oldest[i])) then
      waiting[#waiting + 1] = oldest[i]
      waiting[#waiting + 1] = time - oldest[i + 1]
    else
      call('ZREM', 'pool:' .. pool, oldest[i])
    end
  end
  return waiting
end

function op.take(lease, ...)
  local searches = {}
  for i, text in ipairs({...}) do
    searches[i] = read_search(text)
    if not waits(searches[i]) then
      return
    end
  end
  for _, search in ipairs(searches) do
    call('SET', search.key, 'taken ' .. search.id, 'PX', lease)
    call('ZREM', search.pool, search.text)
  end
  return {'taken'}
end

function op.post(node, match, life)
  call('RPUSH', 'post:' .. node, match)
  call('PEXPIRE', 'post:' .. node, life)
end

local POST_PER_CALL = 1000

function op.collect(node)
  return call('LPOP', 'post:' .. node, POST_PER_CALL)
end

return op[ARGV[3]](unpack(ARGV, 4)) or {}
