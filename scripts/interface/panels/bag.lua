-- The bag, and beside it what is worn, or the counter at which the hero stands.

local boxes = require("interface.boxes")
local cards = require("interface.cards")
local cells = require("interface.panels.cells")
local click_guard = require("interface.click_guard")
local counters = require("interface.panels.counters")
local curves = require("lib.curves")
local defs = require("lib.defs")
local draw_figure = require("interface.figure")
local grid = require("interface.panels.grid")
local inventory_view = require("interface.inventory_view")
local item_info = require("gear.item_info")
local lazy = require("lib.lazy")
local sizes = require("interface.sizes")
local theme = require("interface.theme")
local tooltip = require("interface.tooltip")
local widgets = require("interface.widgets")

-- The paper doll: each worn place with its caption, its side from 0 (left) to 1 (right), and its row.
local PAPER_DOLL = {
  { "helmet", "Helmet", 0, 0 },
  { "body", "Body", 0, 1 },
  { "gloves", "Gloves", 0, 2 },
  { "boots", "Boots", 0, 3 },
  { "amulet", "Amulet", 1, 0 },
  { "left_ring", "Ring", 1, 1 },
  { "right_ring", "Ring", 1, 2 },
  { "belt", "Belt", 1, 3 },
  { "weapon", "Weapon", 0.5, 3.75 },
}
local PAPER_DOLL_ROWS = 4.75

local CURRENCIES_PER_PAGE = 5

local page = 1
local currency_page = 1

---@type fun(): exile.ItemType[]
local currencies = lazy(function()
  local all = defs.list("item", function(item)
    return item.currency
  end)
  return defs.sort_by(all, "weight")
end)

---@param view exile.Summary
---@param box base.Box
local function draw_worn(view, box)
  local step = math.floor(math.min(box.height / PAPER_DOLL_ROWS, box.width / 3, 76))
  local width = math.min(box.width, 5.4 * step)
  local places = inventory_view(view).places
  local left, top = box.x + (box.width - width) / 2, box.y + (box.height - PAPER_DOLL_ROWS * step) / 2
  draw_figure(view, boxes.new(left + step, top, width - 2 * step, 3.75 * step))
  for _, entry in ipairs(PAPER_DOLL) do
    local place, caption, across, row = entry[1], entry[2], entry[3], entry[4]
    local x, y = math.floor(left + across * (width - step) + 4), math.floor(top + row * step + 4)
    local cell = boxes.new(x, y, step - 8, step - 8)
    exile.try(cells.draw, view, (places[place] or {})[1], cell, caption)
  end
end

---@param view exile.Summary
---@param box base.Box
local function draw_currencies(view, box)
  local counts = inventory_view(view).counts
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
  currency_page = widgets.paged_row(
    view,
    box,
    shown,
    CURRENCIES_PER_PAGE,
    currency_page,
    function(cell, currency)
      ui.picture({ model = currency.model, x = cell.x + 16, y = cell.y + cell.height / 2 - 1, size = 32 })
      ui.label({
        text = tostring(counts[currency.id] or 0),
        x = cell.x + 34,
        y = cell.y + cell.height / 2,
        size = 14,
        width = math.max(cell.width - 32, 1),
        color = currency.color,
      })
      tooltip.offer(
        view,
        cell,
        { { text = currency.name, size = 16, color = currency.color }, { text = currency.about } }
      )
    end
  )
end

---@param view exile.Summary
---@param box base.Box
local function draw_undo(view, box)
  local item = (inventory_view(view).places[item_info.SALVAGED_PLACE] or {})[1]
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
      { text = ("Have it back for the %d Dust that it gave."):format(dust), color = theme.GOLD }
    tooltip.show(box, card)
  end
end

---@param view exile.Summary
---@param box base.Box
local function draw_bag(view, box)
  local items = inventory_view(view).places.bag
  local size = curves.balance().bag_size
  local layout = grid.lay_out(view, box)
  local parts = grid.header_parts(view, layout.header)
  ui.label({
    text = "Bag " .. #items .. " / " .. size,
    x = box.x + 4,
    y = box.y + layout.header.height / 2,
    size = 15,
    width = math.max(parts[1].width - 4, 1),
    color = #items < size and theme.GOLD or theme.BAD,
  })
  page = widgets.pager(parts[2], page, math.ceil(math.max(#items, size) / layout.per_page))
  draw_undo(view, parts[3])
  if widgets.button(parts[4], "Sort", { size = 14 }) then
    ui.request("base_sort")
  end
  grid.draw(view, layout, items, page)
  draw_currencies(view, layout.footer)
end

---@param view exile.Summary
---@param box base.Box
return function(view, box)
  local first, second = boxes.column(box, 1, 2), boxes.column(box, 2, 2)
  first.width = first.width - 6
  second.x = second.x + 6
  second.width = second.width - 6
  if sizes.is_stacked(view) then
    local lower = math.min(view.device == "touch" and math.huge or box.width * 5 / 8 + 72, box.height / 2)
    first = boxes.new(box.x, box.y, box.width, box.height - lower - 8)
    second = boxes.new(box.x, box.y + box.height - lower, box.width, lower)
  end
  local draw_first = counters[view.shown.base_counter or ""] or draw_worn
  draw_first(view, first)
  draw_bag(view, second)
end
