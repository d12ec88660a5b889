-- Where things are, in tiles, and what the rules and the screens both need to know.

---@param coordinates number[] An x and a y for each point.
---@return exile.Point[]
local function points(coordinates)
  local list = {}
  for index = 1, #coordinates, 2 do
    list[#list + 1] = { x = coordinates[index], y = coordinates[index + 1] }
  end
  return list
end

return {
  FULL_LIGHT = 20,
  SIDE = 28,
  START = { x = 13, y = 15 },
  -- The road's corners. It ends at the lantern.
  ROAD = points({ 3, 7, 20, 7, 20, 12, 8, 12, 8, 17, 14, 17, 14, 21, 20, 21 }),
  PLOTS = points({ 8, 9, 13, 9, 17, 10, 22, 10, 6, 14, 11, 14, 15, 14, 10, 19, 16, 18, 17, 23 }),
}
