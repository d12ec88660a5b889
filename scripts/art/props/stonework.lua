-- Paving and arches, laid a stone at a time so that no two are alike.

local stonework = {}

---@class art.Course
---@field count integer
---@field inner number
---@field outer number
---@field top number

---A level ring of blocks about the origin.
---@param body art.Builder
---@param stone string
---@param dice art.Dice
---@param course art.Course
function stonework.ring(body, stone, dice, course)
  local depth = (course.outer - course.inner) / 2
  local middle = (course.outer + course.inner) / 2
  local width = (middle + depth * 0.4) * math.tan(math.pi / course.count)
  body:around(course.count, function()
    local half = course.top / 2 + dice:between(-0.007, 0.007)
    local at = { middle + dice:between(-0.012, 0.012), 0, half }
    body:box(stone, at, { depth, width, half }, dice:spread(1.5, 1.5, 2), 0.018)
  end)
end

---@class art.Pier
---@field courses integer Each is 0.3 tall, on a plinth as tall.
---@field width number Half of it.

---A square pier that stands on the origin.
---@param body art.Builder
---@param stone string
---@param dice art.Dice
---@param pier art.Pier
function stonework.pier(body, stone, dice, pier)
  local wide = pier.width + 0.08
  body:box(stone, { 0, 0, 0.15 }, { wide, wide, 0.15 }, nil, 0.035).taper = 0.85
  for course = 1, pier.courses do
    local at = dice:spread(0.015, 0.015, 0)
    local width = pier.width + course % 2 * 0.012
    at[3] = 0.15 + course * 0.3
    body:box(stone, at, { width, width, 0.148 }, dice:spread(1.5, 1.5, 6), 0.028)
  end
end

---The right half of an arch that faces along x and springs from the level of the origin.
---@param body art.Builder
---@param stone string
---@param dice art.Dice
---@param radius number
---@param wedges integer Four reach the keystone.
function stonework.haunch(body, stone, dice, radius, wedges)
  body:box(stone, { 0, radius, 0.03 }, { 0.21, 0.21, 0.045 }, nil, 0.02)
  for wedge = 1, wedges do
    body:within({ at = { 0, 0, 0.06 }, turn = { wedge * 20 - 100, 0, 0 } }, function()
      local size = { dice:between(0.15, 0.18), radius * 0.14, 0.14 + wedge % 2 * 0.025 }
      body:box(stone, { 0, 0, radius + 0.01 }, size, dice:spread(2, 2, 3), 0.025).taper = 1.4
    end)
  end
end

return stonework
