-- Helpers for plain tables.

local tables = {}

---@param list any[]
---@param wanted any
---@return boolean
function tables.contains(list, wanted)
  for _, entry in ipairs(list) do
    if entry == wanted then
      return true
    end
  end
  return false
end

---@param options table[] Each with a `weight`, or else 1.
---@param share number From 0 up to 1.
---@return any
function tables.pick_weighted(options, share)
  local total = 0
  for _, option in ipairs(options) do
    total = total + (option.weight or 1)
  end
  local roll = share * total
  for _, option in ipairs(options) do
    roll = roll - (option.weight or 1)
    if roll < 0 then
      return option
    end
  end
  return nil
end

---Adds one table of numbers to another.
---@param totals table<string, number>
---@param more table<string, number>
---@param times number?
---@return table<string, number> totals
function tables.add_numbers(totals, more, times)
  for key, number in pairs(more) do
    totals[key] = (totals[key] or 0) + number * (times or 1)
  end
  return totals
end

return tables
