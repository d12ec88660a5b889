-- The stash, the bazaar and the forge.

local belongings = require("interface.belongings")
local cards = require("interface.cards")
local cells = require("interface.panels.cells")
local click_guard = require("interface.click_guard")
local curves = require("lib.curves")
local known = require("lib.known")
local lists = require("lib.lists")
local once = require("lib.once")
local parts = require("interface.parts")
local reading = require("gear.reading")
local style = require("interface.style")
local tooltip = require("interface.tooltip")

local MAX_BUTTONS = 4

local stash_page = 1
local bazaar_page = 1
local currency_page = 1
local crafts_page = 1

---The item that was last rerolled, until another craft is used. Rerolling it again needs no confirmation.
---@type exile.Entity?
local rerolled = nil

---@type fun(): exile.ItemType[]
local priced_currencies = once(function()
  return lists.of("item", function(item)
    return item.currency and item.price
  end)
end)

---@type fun(): exile.Craft[]
local crafts = once(function()
  return lists.of("craft")
end)

---@type table<string, fun(view: exile.Summary, box: base.Box)>
local counters = {}

---@param box base.Box
---@param title string
local function draw_heading(box, title)
  ui.label({ text = title, x = box.x + 4, y = box.y + 14, size = 15, color = style.GOLD })
end

function counters.stash(view, box)
  local items = belongings(view).places.stash
  local header = parts.box(box.x, box.y, box.width, 28)
  draw_heading(box, "Stash")
  stash_page = parts.pager(
    parts.column(header, 2, 3),
    stash_page,
    math.ceil(math.max(#items, curves.balance().stash_size) / cells.PAGE)
  )
  if parts.button(parts.column(header, 4, 4), "Sort", { size = 14 }) then
    ui.request("base_sort", { place = "stash" })
  end
  cells.grid(view, items, stash_page, parts.box(box.x, box.y + 34, box.width, box.height - 70))
end

function counters.bazaar(view, box)
  local inventory = belongings(view)
  local header = parts.box(box.x, box.y, box.width, 28)
  draw_heading(box, "Bazaar")
  bazaar_page =
    parts.pager(parts.column(header, 2, 3), bazaar_page, math.ceil(#inventory.places.bazaar / cells.PAGE))
  local height = cells.grid(
    view,
    inventory.places.bazaar,
    bazaar_page,
    parts.box(box.x, box.y + 34, box.width, box.height - 70)
  )
  local row = parts.box(box.x, box.y + 38 + height, box.width, 32)
  currency_page = parts.row(row, priced_currencies(), MAX_BUTTONS, currency_page, function(button, currency)
    local look =
      { size = 12, color = currency.color, disabled = (inventory.counts["base:gold"] or 0) < currency.price }
    if parts.button(button, currency.name .. ": " .. currency.price, look) then
      ui.request("base_buy_currency", { id = currency.id })
    end
  end)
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
  local is_valuable = item.place ~= nil or reading.is_valuable(known("item", item.id), item.shown.roll)
  if is_reroll and is_valuable and rerolled ~= item.item then
    cells.ask(item, craft.name, craft.about .. " That cannot be undone.", button, send)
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
  local refusal = item and reading.craft_refusal(craft, known("item", item.id), item.level, item.shown.roll)
  local can_afford = (belongings(view).counts[craft.currency] or 0) >= craft.cost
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
    color = is_enabled and style.TEXT or style.DIM,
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
      refusal and { text = refusal, color = style.BAD } or nil,
    })
  end
end

---What the forge shows while no item is selected: the crafts on the current page.
---@return base.Card
local function forge_help()
  local card = {
    { text = "Forge", size = 16, color = style.GOLD },
    { text = "Choose something that you wear or carry." },
    { text = "" },
  }
  local first = (crafts_page - 1) * MAX_BUTTONS + 1
  for index = first, math.min(first + MAX_BUTTONS - 1, #crafts()) do
    local craft = crafts()[index]
    card[#card + 1] = { text = craft.name .. ": " .. craft.about, color = style.DIM }
  end
  return card
end

function counters.forge(view, box)
  local step = math.floor(box.width / #reading.WORN)
  local places = belongings(view).places
  local selected = nil
  for index, place in ipairs(reading.WORN) do
    cells.draw(
      view,
      (places[place.name] or {})[1],
      parts.box(box.x + (index - 1) * step, box.y, step - 2, step - 2)
    )
  end
  for _, item in ipairs(view.items) do
    if item.item == cells.forged then
      selected = item
    end
  end
  if rerolled ~= cells.forged then
    rerolled = nil
  end
  local anvil = parts.box(box.x, box.y + step + 2, box.width, box.height - step - 52)
  parts.fill(anvil, { color = "#07060890", fade = "#50200860", border = "#2c2420" })
  tooltip.write(anvil, selected and cards.item(selected) or forge_help())
  local row = parts.box(box.x, box.y + box.height - 44, box.width, 44)
  crafts_page = parts.row(row, crafts(), MAX_BUTTONS, crafts_page, function(button, craft)
    draw_craft(view, button, craft, selected)
  end)
end

return counters
