-- The forge, where crafts change an item that the hero wears or carries.

local boxes = require("interface.boxes")
local cards = require("interface.cards")
local cells = require("interface.panels.cells")
local click_guard = require("interface.click_guard")
local defs = require("lib.defs")
local inventory_view = require("interface.inventory_view")
local item_info = require("gear.item_info")
local lazy = require("lib.lazy")
local sizes = require("interface.sizes")
local theme = require("interface.theme")
local tooltip = require("interface.tooltip")
local widgets = require("interface.widgets")

local MAX_BUTTONS = 4

local crafts_page = 1

---The item that was last rerolled, until another craft is used. Rerolling it again needs no confirmation.
---@type exile.Entity?
local rerolled = nil

---@type fun(): exile.Craft[]
local crafts = lazy(function()
  return defs.list("craft")
end)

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
  local is_asked_why = view.device == "touch" and not is_enabled and ui.is_clicked(button)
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
  local card = {
    { text = craft.name, size = 16 },
    { text = craft.about },
    refusal and { text = refusal, color = theme.BAD } or nil,
  }
  if ui.is_hovered(button) then
    tooltip.show(button, card)
  end
  if is_asked_why then
    tooltip.pin(card)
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

---Draws what is worn: in a row above the anvil, or in a finger's larger cells beside it. Returns the anvil's box.
---@param view exile.Summary
---@param box base.Box
---@return base.Box
local function draw_worn(view, box)
  local count = #item_info.WORN_PLACES
  local step, columns = math.floor(box.width / count), count
  local anvil = boxes.new(box.x, box.y + step + 2, box.width, box.height - step - 52)
  if view.device == "touch" then
    step, columns = sizes.FINGER + 2, 2
    anvil = boxes.new(box.x + columns * step, box.y, box.width - columns * step, box.height - 50)
  end
  local places = inventory_view(view).places
  for index, place in ipairs(item_info.WORN_PLACES) do
    local x, y = box.x + (index - 1) % columns * step, box.y + math.floor((index - 1) / columns) * step
    cells.draw(view, (places[place.name] or {})[1], boxes.new(x, y, step - 2, step - 2))
  end
  return anvil
end

---@param view exile.Summary
---@param box base.Box
return function(view, box)
  local anvil = draw_worn(view, box)
  local selected = nil
  for _, item in ipairs(view.items) do
    if item.item == cells.forge_item then
      selected = item
    end
  end
  if rerolled ~= cells.forge_item then
    rerolled = nil
  end
  widgets.fill(anvil, { color = "#07060890", fade = "#50200860", border = "#2c2420" })
  tooltip.draw_lines(anvil, selected and cards.item(selected) or forge_help())
  local row = boxes.new(box.x, box.y + box.height - 44, box.width, 44)
  crafts_page = widgets.paged_row(view, row, crafts(), MAX_BUTTONS, crafts_page, function(button, craft)
    draw_craft(view, button, craft, selected)
  end)
end
