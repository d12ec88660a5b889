-- Weighted random choice in logarithmic time, for lists that mods can make long.

---@alias base.Span { first: integer, last: integer }

---@class base.WeightedTable
---@field options table[] # The options of one group are adjacent.
---@field totals number[] # The cumulative weight at each option; `totals[0]` is 0.
---@field groups table<string, base.Span>

local weighted_table = {}

---@param options table[] Each with a `weight`.
---@param group_field string? Options that are equal in this field can be left out of a draw together.
---@return base.WeightedTable
function weighted_table.new(options, group_field)
  local names = {}
  local members = {}
  for _, option in ipairs(options) do
    local name = group_field and option[group_field] or ""
    if option.weight > 0 then
      if not members[name] then
        names[#names + 1] = name
        members[name] = {}
      end
      table.insert(members[name], option)
    end
  end
  local weighted = { options = {}, totals = { [0] = 0 }, groups = {} }
  for _, name in ipairs(names) do
    local before = #weighted.options
    for index, option in ipairs(members[name]) do
      weighted.options[before + index] = option
      weighted.totals[before + index] = weighted.totals[before + index - 1] + option.weight
    end
    weighted.groups[name] = { first = before + 1, last = #weighted.options }
  end
  return weighted
end

---The spans of options that remain between the excluded groups.
---@param weighted base.WeightedTable
---@param excluded string[]
---@return base.Span[]
local function remaining_spans(weighted, excluded)
  local gaps = {}
  local spans = {}
  local first = 1
  for _, name in ipairs(excluded) do
    gaps[#gaps + 1] = weighted.groups[name]
  end
  gaps[#gaps + 1] = { first = #weighted.options + 1, last = #weighted.options }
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

---Binary search for the first option of a span whose cumulative weight is above `total`, or else its last.
---@param weighted base.WeightedTable
---@param span base.Span
---@param total number
---@return table
local function search(weighted, span, total)
  local low, high = span.first, span.last
  while low < high do
    local middle = math.floor((low + high) / 2)
    if weighted.totals[middle] > total then
      high = middle
    else
      low = middle + 1
    end
  end
  return weighted.options[low]
end

---@param weighted base.WeightedTable
---@param share number A random number from 0 up to 1.
---@param excluded string[]? The groups to leave out.
---@return any option Nil if none is left.
function weighted_table.draw(weighted, share, excluded)
  local spans = remaining_spans(weighted, excluded or {})
  local totals = weighted.totals
  local total = 0
  for _, span in ipairs(spans) do
    total = total + totals[span.last] - totals[span.first - 1]
  end
  local roll = share * total
  for index, span in ipairs(spans) do
    local weight = totals[span.last] - totals[span.first - 1]
    if roll < weight or index == #spans then
      return search(weighted, span, totals[span.first - 1] + roll)
    end
    roll = roll - weight
  end
  return nil
end

return weighted_table
