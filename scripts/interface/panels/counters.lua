-- The stash, the bazaar and the forge.

local boxes = require("interface.boxes")
local cards = require("interface.cards")
local cells = require("interface.panels.cells")
local click_guard = require("interface.click_guard")
local curves = require("lib.curves")
local defs = require("lib.defs")
local inventory_view = require("interface.inventory_view")
local item_info = require("gear.item_info")
local lazy = require("lib.lazy")
local theme = require("interface.theme")
local tooltip = require("interface.tooltip")
local widgets = require("interface.widgets")

local MAX_BUTTONS = 4

local stash_page = 1
local bazaar_page = 1
local currency_page = 1
local crafts_page = 1

---The item that was last rerolled, until another craft is used. Rerolling it again needs no confirmation.
---@type exile.Entity?
local rerolled = nil

---@type fun(): exile.ItemType[]
local priced_currencies = lazy(function()
  return defs.list("item", function(item)
    return item.currency and item.price
  end)
end)

---@type fun(): exile.Craft[]
local crafts = lazy(function()
  return defs.list("craft")
end)

---@type table<string, fun(view: exile.Summary, box: base.Box)>
local counters = {}

---@param box base.Box
---@param title string
local function draw_heading(box, title)
  ui.label({ text = title, x = box.x + 4, y = box.y + 14, size = 15, color = theme.GOLD })
end

function counters.stash(view, box)
  local items = inventory_view(view).places.stash
  local header = boxes.new(box.x, box.y, box.width, 28)
  draw_heading(box, "Stash")
  stash_page = widgets.pager(
    boxes.column(header, 2, 3),
    stash_page,
    math.ceil(math.max(#items, curves.balance().stash_size) / cells.PER_PAGE)
  )
  if widgets.button(boxes.column(header, 4, 4), "Sort", { size = 14 }) then
    ui.request("base_sort", { place = "stash" })
  end
  cells.grid(view, items, stash_page, boxes.new(box.x, box.y + 34, box.width, box.height - 70))
end

function counters.bazaar(view, box)
  local inventory = inventory_view(view)
  local header = boxes.new(box.x, box.y, box.width, 28)
  draw_heading(box, "Bazaar")
  bazaar_page = widgets.pager(
    boxes.column(header, 2, 3),
    bazaar_page,
    math.ceil(#inventory.places.bazaar / cells.PER_PAGE)
  )
  local height = cells.grid(
    view,
    inventory.places.bazaar,
    bazaar_page,
    boxes.new(box.x, box.y + 34, box.width, box.height - 70)
  )
  local row = boxes.new(box.x, box.y + 38 + height, box.width, 32)
  currency_page = widgets.paged_row(
    row,
    priced_currencies(),
    MAX_BUTTONS,
    currency_page,
    function(button, currency)
      local look = {
        size = 12,
        color = currency.color,
        disabled = (inventory.counts["base:gold"] or 0) < currency.price,
      }
      if widgets.button(button, currency.name .. ": " .. currency.price, look) then
        ui.request("base_buy_currency", { id = currency.id })
      end
    end
  )
end

---@param craft exile.Craft
---@param item exile.Possession
---@param button base.Box
local function request_craft(craft, item, button)
  -- A craft that needs only some affix to work on is one that replaces the affixes.
  local is_reroll = craft.needs == "affix"
  local function send()
    rerolled = is_reroll and item.item or nil
    ui.request("base_craft", { craft = craft.id, item = item.item })
  end
  local is_valuable = item.place ~= nil or item_info.is_valuable(defs.find("item", item.id), item.shown.roll)
  if is_reroll and is_valuable and rerolled ~= item.item then
    cells.confirm(item, craft.name, craft.about .. " That cannot be undone.", button, send)
  else
    send()
  end
end

---@param view exile.Summary
---@param button base.Box
---@param craft exile.Craft
---@param item exile.Possession?
local function draw_craft(view, button, craft, item)
  local currency = exile.get.item(craft.currency)
  local refusal = item
    and item_info.craft_refusal(craft, defs.find("item", item.id), item.level, item.shown.roll)
  local can_afford = (inventory_view(view).counts[craft.currency] or 0) >= craft.cost
  local is_enabled = item ~= nil and not refusal and can_afford
  local is_clicked = click_guard.button(button, "", { disabled = not is_enabled })
  if is_clicked and item then
    request_craft(craft, item, button)
  end
  local x = button.x + button.width / 2
  local width = math.max(button.width - 6, 1)
  ui.label({
    text = craft.name,
    x = x,
    y = button.y + 13,
    size = 15,
    width = width,
    align = "center",
    color = is_enabled and theme.TEXT or theme.DIM,
  })
  ui.label({
    text = craft.cost .. " " .. currency.name,
    x = x,
    y = button.y + 31,
    size = 11,
    width = width,
    align = "center",
    color = can_afford and currency.color or "#8a5048",
  })
  if ui.is_hovered(button) then
    tooltip.show(button, {
      { text = craft.name, size = 16 },
      { text = craft.about },
      refusal and { text = refusal, color = theme.BAD } or nil,
    })
  end
end

---What the forge shows while no item is selected: the crafts on the current page.
---@return base.Card
local function forge_help()
  local card = {
    { text = "Forge", size = 16, color = theme.GOLD },
    { text = "Choose something that you wear or carry." },
    { text = "" },
  }
  local first = (crafts_page - 1) * MAX_BUTTONS + 1
  for index = first, math.min(first + MAX_BUTTONS - 1, #crafts()) do
    local craft = crafts()[index]
    card[#card + 1] = { text = craft.name .. ": " .. craft.about, color = theme.DIM }
  end
  return card
end

function counters.forge(view, box)
  local step = math.floor(box.width / #item_info.WORN_PLACES)
  local places = inventory_view(view).places
  local selected = nil
  for index, place in ipairs(item_info.WORN_PLACES) do
    cells.draw(
      view,
      (places[place.name] or {})[1],
      boxes.new(box.x + (index - 1) * step, box.y, step - 2, step - 2)
    )
  end
  for _, item in ipairs(view.items) do
    if item.item == cells.forge_item then
      selected = item
    end
  end
  if rerolled ~= cells.forge_item then
    rerolled = nil
  end
  local anvil = boxes.new(box.x, box.y + step + 2, box.width, box.height - step - 52)
  widgets.fill(anvil, { color = "#07060890", fade = "#50200860", border = "#2c2420" })
  tooltip.draw_lines(anvil, selected and cards.item(selected) or forge_help())
  local row = boxes.new(box.x, box.y + box.height - 44, box.width, 44)
  crafts_page = widgets.paged_row(row, crafts(), MAX_BUTTONS, crafts_page, function(button, craft)
    draw_craft(view, button, craft, selected)
  end)
end

return counters
