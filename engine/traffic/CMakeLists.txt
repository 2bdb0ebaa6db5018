add_engine_folder(USES serving ensemble)
