add_engine_folder(USES EVERY_AREA project ensemble)
