add_engine_folder(USES training)
