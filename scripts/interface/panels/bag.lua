-- The bag, and beside it what is worn, or the counter at which the hero stands.

local belongings = require("interface.belongings")
local cards = require("interface.cards")
local cells = require("interface.panels.cells")
local click_guard = require("interface.click_guard")
local counters = require("interface.panels.counters")
local curves = require("lib.curves")
local lists = require("lib.lists")
local once = require("lib.once")
local parts = require("interface.parts")
local reading = require("gear.reading")
local style = require("interface.style")
local tooltip = require("interface.tooltip")

-- The paper doll: each worn place with its caption, column and row.
local PAPER_DOLL = {
  { "helmet", "Helmet", 1, 0 },
  { "amulet", "Amulet", 2, 0.25 },
  { "weapon", "Weapon", 0, 1 },
  { "body", "Body", 1, 1 },
  { "gloves", "Gloves", 2, 1.25 },
  { "left_ring", "Ring", 0, 2.25 },
  { "belt", "Belt", 1, 2 },
  { "right_ring", "Ring", 2, 2.25 },
  { "boots", "Boots", 1, 3 },
}

local CURRENCIES_PER_PAGE = 5

local page = 1
local currency_page = 1

---@type fun(): exile.ItemType[]
local currencies = once(function()
  local all = lists.of("item", function(item)
    return item.currency
  end)
  return lists.sorted(all, "weight")
end)

---@param view exile.Summary
---@param box base.Box
local function draw_worn(view, box)
  local step = math.floor(math.min(box.height / 4, 84))
  local places = belongings(view).places
  local left, top = box.x + (box.width - 3 * step) / 2, box.y + (box.height - 4 * step) / 2
  ui.circle({
    x = box.x + box.width / 2,
    y = box.y + box.height / 2,
    radius = 2 * step,
    color = "#80502030",
    fade = "#80502000",
  })
  for _, entry in ipairs(PAPER_DOLL) do
    local place, caption, column, row = entry[1], entry[2], entry[3], entry[4]
    local cell =
      parts.box(math.floor(left + column * step + 4), math.floor(top + row * step + 4), step - 8, step - 8)
    exile.try(cells.draw, view, (places[place] or {})[1], cell, caption)
  end
end

---@param view exile.Summary
---@param box base.Box
local function draw_currencies(view, box)
  local counts = belongings(view).counts
  local shown = {}
  local others = {}
  -- The base game's currencies come first. Those of mods show only if the hero has some.
  for _, currency in ipairs(currencies()) do
    if currency.id:sub(1, 5) == "base:" then
      shown[#shown + 1] = currency
    elseif counts[currency.id] then
      others[#others + 1] = currency
    end
  end
  for _, currency in ipairs(others) do
    shown[#shown + 1] = currency
  end
  currency_page = parts.row(box, shown, CURRENCIES_PER_PAGE, currency_page, function(cell, currency)
    ui.picture({ model = currency.model, x = cell.x + 16, y = cell.y + 15, size = 32 })
    ui.label({
      text = tostring(counts[currency.id] or 0),
      x = cell.x + 34,
      y = cell.y + 16,
      size = 14,
      width = math.max(cell.width - 32, 1),
      color = currency.color,
    })
    if ui.is_hovered(cell) then
      tooltip.show(
        cell,
        { { text = currency.name, size = 16, color = currency.color }, { text = currency.about } }
      )
    end
  end)
end

---@param view exile.Summary
---@param box base.Box
local function draw_undo(view, box)
  local item = (belongings(view).places[reading.SALVAGED] or {})[1]
  local dust = view.shown.base_salvaged
  if not (item and dust) then
    return
  end
  if click_guard.button(box, "Undo salvage", { size = 13, color = cards.color(item) }) then
    ui.request("base_undo_salvage")
  end
  if ui.is_hovered(box) then
    local card = cards.item(item)
    card[#card + 1] =
      { text = ("Have it back for the %d Dust that it gave."):format(dust), color = style.GOLD }
    tooltip.show(box, card)
  end
end

---@param view exile.Summary
---@param box base.Box
local function draw_bag(view, box)
  local items = belongings(view).places.bag
  local size = curves.balance().bag_size
  local header = parts.box(box.x, box.y, box.width, 28)
  ui.label({
    text = "Bag " .. #items .. " / " .. size,
    x = box.x + 4,
    y = box.y + 14,
    size = 15,
    width = math.max(parts.column(header, 1, 4).width, 1),
    color = #items < size and style.GOLD or style.BAD,
  })
  page = parts.pager(parts.column(header, 2, 4), page, math.ceil(math.max(#items, size) / cells.PAGE))
  draw_undo(view, parts.column(header, 3, 4))
  if parts.button(parts.column(header, 4, 4), "Sort", { size = 14 }) then
    ui.request("base_sort")
  end
  local height = cells.grid(view, items, page, parts.box(box.x, box.y + 34, box.width, box.height - 70))
  draw_currencies(view, parts.box(box.x, box.y + 38 + height, box.width, 32))
end

---@param view exile.Summary
---@param box base.Box
return function(view, box)
  local first, second = parts.column(box, 1, 2), parts.column(box, 2, 2)
  first.width = first.width - 6
  second.x = second.x + 6
  second.width = second.width - 6
  if view.width < style.NARROW then
    local lower = math.min(box.width * 5 / 8 + 72, box.height / 2)
    first = parts.box(box.x, box.y, box.width, box.height - lower - 8)
    second = parts.box(box.x, box.y + box.height - lower, box.width, lower)
  end
  local draw_first = counters[view.shown.base_counter or ""] or draw_worn
  draw_first(view, first)
  draw_bag(view, second)
end
