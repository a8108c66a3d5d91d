-- What creatures drop, and what a new player starts with.
minetest.register_craftitem("throng:bone", {
    description = "Bone\nTames a wolf",
    inventory_image = "default_stick.png^[colorize:#f4efdc:220",
})

minetest.register_craftitem("throng:mutton", {
    description = "Mutton",
    inventory_image = "farming_bread.png^[colorize:#b8404a:170",
    on_use = minetest.item_eat(4),
})

minetest.register_on_newplayer(function(player)
    player:get_inventory():add_item("main", "throng:bone 4")
    player:get_inventory():add_item("main", "throng:mutton 4")
end)
