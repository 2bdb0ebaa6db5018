add_engine_folder(USES project)
