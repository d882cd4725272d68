-- Arguments: a file of play IDs, games a request (0 for the single-move route), moves a game and the run's number.
-- Games take turns, and each cycles through the directions, so that few moves change nothing.

local ids, games, moves = {}, 0, 0
local turn = 0
local directions = { "left", "down", "right", "up" }

function init(args)
  for id in io.lines(args[1]) do ids[#ids + 1] = id end
  games, moves = tonumber(args[2]), tonumber(args[3])
  -- Each run starts with the next direction, as a short one over many games never gets to a second.
  turn = tonumber(args[4]) * #ids
end

local function next_game()
  turn = turn + 1
  return ids[turn % #ids + 1], math.floor(turn / #ids) % 4 + 1
end

function request()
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
