-- Picks by weight in logarithmic time, for lists that mods can make long.

---@alias base.Span { first: integer, last: integer }

---@class base.Lottery
---@field options table[] # Those of one group are side by side.
---@field totals number[] # The sum of the weights up to each option, from 0.
---@field groups table<string, base.Span>

local lottery = {}

---@param options table[] Each with a `weight`.
---@param group_field string? Options that are equal in this field can be left out of a draw together.
---@return base.Lottery
function lottery.new(options, group_field)
  local names, members = {}, {}
  for _, option in ipairs(options) do
    local name = group_field and option[group_field] or ""
    if option.weight > 0 then
      if not members[name] then
        names[#names + 1], members[name] = name, {}
      end
      table.insert(members[name], option)
    end
  end
  local made = { options = {}, totals = { [0] = 0 }, groups = {} }
  for _, name in ipairs(names) do
    local before = #made.options
    for index, option in ipairs(members[name]) do
      made.options[before + index] = option
      made.totals[before + index] = made.totals[before + index - 1] + option.weight
    end
    made.groups[name] = { first = before + 1, last = #made.options }
  end
  return made
end

---The runs of options between the groups that are left out.
---@param among base.Lottery
---@param barred string[]
---@return base.Span[]
local function open_spans(among, barred)
  local gaps, spans, first = {}, {}, 1
  for _, name in ipairs(barred) do
    gaps[#gaps + 1] = among.groups[name]
  end
  gaps[#gaps + 1] = { first = #among.options + 1, last = #among.options }
  table.sort(gaps, function(a, b)
    return a.first < b.first
  end)
  for _, gap in ipairs(gaps) do
    if gap.first > first then
      spans[#spans + 1] = { first = first, last = gap.first - 1 }
    end
    first = gap.last + 1
  end
  return spans
end

---The first option of a span whose total is above a number, or else its last.
---@param among base.Lottery
---@param span base.Span
---@param total number
---@return table
local function search(among, span, total)
  local low, high = span.first, span.last
  while low < high do
    local middle = math.floor((low + high) / 2)
    if among.totals[middle] > total then
      high = middle
    else
      low = middle + 1
    end
  end
  return among.options[low]
end

---@param among base.Lottery
---@param share number From 0 up to 1.
---@param barred string[]? The groups to leave out.
---@return any option Nil if none is left.
function lottery.draw(among, share, barred)
  local spans, totals, total = open_spans(among, barred or {}), among.totals, 0
  for _, span in ipairs(spans) do
    total = total + totals[span.last] - totals[span.first - 1]
  end
  local roll = share * total
  for index, span in ipairs(spans) do
    local weight = totals[span.last] - totals[span.first - 1]
    if roll < weight or index == #spans then
      return search(among, span, totals[span.first - 1] + roll)
    end
    roll = roll - weight
  end
  return nil
end

return lottery
