-- Arguments: a file of play IDs, games a request (0 for the single-move route), moves a game, the run's number,
-- and True for the route of steps.
-- Games take turns, and each cycles through the directions, so that few moves change nothing.

local ids, games, moves = {}, 0, 0
local turn, stepping = 0, false
local directions = { "left", "down", "right", "up" }

function init(args)
  for id in io.lines(args[1]) do ids[#ids + 1] = id end
  games, moves, stepping = tonumber(args[2]), tonumber(args[3]), args[5] == "True"
  -- Each run starts with the next direction, as a short one over many games never gets to a second.
  turn = tonumber(args[4]) * #ids
end

local function next_game()
  turn = turn + 1
  return ids[turn % #ids + 1], math.floor(turn / #ids) % 4 + 1
end

local function step()
  local chosen, letters = {}, {}
  for i = 1, games do
    local id, direction = next_game()
    chosen[i], letters[i] = id, ("LDRU"):sub(direction, direction)
  end
  local body = '{"ids":["' .. table.concat(chosen, '","') .. '"],"moves":"' .. table.concat(letters) .. '"}'
  return wrk.format("POST", "/v1/batch/step", nil, body)
end

function request()
  if stepping then return step() end
  if games == 0 then
    local id, direction = next_game()
    return "POST /v1/games/" .. id .. "/moves/" .. directions[direction] .. " HTTP/1.1\r\nHost: localhost\r\n\r\n"
  end
  local items, cycle = {}, string.rep("LDRU", moves + 1)
  for i = 1, games do
    local id, first = next_game()
    items[i] = '{"id":"' .. id .. '","moves":"' .. cycle:sub(first, first + moves - 1) .. '"}'
  end
  return wrk.format("POST", "/v1/batch/moves", nil, '{"items":[' .. table.concat(items, ",") .. "]}")
end
